// Preloaded to set the clock back to when a sample was saved, so that nothing in it has expired.
const realNow = Date.now;
const shift = Date.parse(process.env.SAMPLE_TIME) - Number(process.env.SAMPLE_OPENED);
Date.now = () => realNow() + shift;
