// Loaded into every Node.js process of `verify`. In jest, vitest or cucumber-js it adds the options that write a report.
const folder = process.env.MANDAT_REPORTS;
const program = (process.argv[1] || '').replace(/\\/g, '/');
const given = (option) => process.argv.some((word) => word === option || word.startsWith(option + '='));

const runners = [
  [/\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|react-scripts\/scripts\/test(\.js)?)$/,
    (file) => (given('--outputFile') ? [] : ['--json', `--outputFile=${file}.json`])],
  [/\/(\.bin\/vitest|vitest\/vitest\.mjs)$/,
    (file) => (given('--outputFile') ? [] : [...(given('--reporter') ? [] : ['--reporter=default']), '--reporter=json', `--outputFile.json=${file}.json`])],
  [/\/(\.bin\/cucumber[-.]js|cucumber\/bin\/cucumber[-.]js)$/,
    (file) => ['--format', `message:${file}.ndjson`]],
];

const runner = folder && runners.find(([name]) => name.test(program));
if (runner) {
  // A runner that one of the tests starts is the test's own business, and may fail on purpose.
  delete process.env.MANDAT_REPORTS;
  if (process.env.MANDAT_PAST_FAILURES) {
    // The report tells of failures, and the steps after this one must run too.
    process.argv = process.argv.filter((word) => !/^(--bail(=\d+)?|--fail-fast)$/.test(word) || /^\d+$/.test(process.argv[process.argv.indexOf(word) + 1]));
    // Jest sets its code in an exit listener of its own, or with --forceExit ends the process there.
    const { emit, reallyExit } = process;
    process.reallyExit = () => reallyExit.call(process, 0);
    process.emit = function (event, ...rest) {
      const heard = emit.call(this, event, ...rest);
      if (event === 'exit') process.exitCode = 0;
      return heard;
    };
  }
  const end = process.argv.indexOf('--');
  process.argv.splice(end < 0 ? process.argv.length : end, 0, ...runner[1](`${folder}/node-${Date.now()}-${process.pid}`));
}
