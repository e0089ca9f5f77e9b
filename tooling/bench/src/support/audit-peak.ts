// Loaded with --import. Prints the process's peak resident bytes on standard error when it ends.
// Sampled, since on Linux a child's maxRSS starts at its parent's.
let peak = 0;
const sample = (): void => {
  peak = Math.max(peak, process.memoryUsage.rss());
};
setInterval(sample, 20).unref();
process.on("exit", () => {
  sample();
  process.stderr.write(String(peak));
});
