// Stands in for the browser of a login. The suite's authorization servers redirect at once, with no page to fill in.
await fetch(process.argv[2]);
