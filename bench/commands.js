// Each of askconv's interfaces, on one source.
import { askconv, here, inTempFolder, measure, medians } from './measure.js';

const FIVE_TARGETS = 'copilot,codex,gemini,opencode,pi';
const WROTE = /[1-9]\d* files? written/;

/** The steps of one sequence share a folder. `prints` shows that a step did its work. */
function sequences(source, plugins) {
  const convert = [askconv, source, '--target', 'copilot'];
  return [
    {
      'Full port': { args: convert, prints: WROTE },
      '`--check`': { args: [...convert, '--check'], prints: /Up to date/ },
      // Another --ask changes each file that has a question.
      '`--diff`': { args: [...convert, '--diff', '--ask', 'menu'], prints: /Nothing was changed/ },
    },
    { 'Five targets': { args: [askconv, source, '--target', FIVE_TARGETS], prints: WROTE } },
    { '`--layout mirror`': { args: [...convert, '--layout', 'mirror'], prints: WROTE } },
    {
      '`lint`': { args: [askconv, 'lint', source], exitCodes: [0, 1], prints: /Checked [1-9]/ },
      '`planTree`': { args: [here('plan-tree.js'), source], prints: /^[1-9]\d* files/ },
    },
    {
      '`add`': { args: [askconv, 'add', source, '--target', 'copilot', '--yes', ...plugins], prints: WROTE },
      '`list`': { args: [askconv, 'list'], prints: /copilot/ },
      '`update`': { args: [askconv, 'update', '--yes'], prints: /up to date/i },
      '`remove`': { args: [askconv, 'remove', '--target', 'copilot'], prints: /Removed [1-9]/ },
    },
  ];
}

export function timeCommands(source, runs) {
  const all = sequences(source, pluginFlags(source));
  return medians(runs, () => Object.fromEntries(all.flatMap(runSequence)));
}

/** For a marketplace, `add` needs the names of the plugins that have something to port. */
function pluginFlags(source) {
  const dryRun = [askconv, source, '--target', 'copilot', '--dry-run', '--json'];
  const { verdicts } = JSON.parse(inTempFolder((folder) => measure(dryRun, folder)).printed);
  const names = verdicts.filter(({ ported }) => ported !== 'none').map(({ plugin }) => plugin);
  return verdicts.length > 1 ? ['--plugin', names.join()] : [];
}

function runSequence(steps) {
  return inTempFolder((folder) =>
    Object.entries(steps).map(([name, { args, exitCodes, prints }]) => {
      const measurement = measure(args, folder, exitCodes);
      if (!prints.test(measurement.printed)) throw new Error(`${name} printed:\n${measurement.printed}`);
      return [name, measurement];
    }),
  );
}
