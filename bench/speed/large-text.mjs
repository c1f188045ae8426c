/** The text of the large result: 8 MiB, in lines of 64 bytes. */
export const largeText = () => `${"a line of text ".repeat(4)}end\n`.repeat((8 * 1024 * 1024) / 64);
