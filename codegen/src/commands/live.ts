import { type Account, perHost, readAccount, toBaseUrl } from '@mcp-2gis/upstream/config';
import { checkContract, unitsByService } from '../live/check.ts';
import { requireProject } from '../project.ts';
import { readArguments } from './arguments.ts';

const MOSCOW = 'Москва, Садовническая улица, 25';
const TESTOGRAD = 'Тестоград, улица Ленина, 9';

const usage = `Usage: npm run contract:live -- [--address "TOWN, STREET, NUMBER"] [--sandbox]

Checks 2GIS's real replies against the specs, and the undocumented facts that the tools rely on. It reads the
server's variables, DGIS_API_KEY among them. Exit code: 0 all holds, 1 something is broken, 2 could not check.

  --address  A real house to probe around; default "${MOSCOW}"
  --sandbox  Check the sandbox in place of 2GIS`;

async function sandboxAccount(): Promise<Account> {
  const { url, key } = await (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true });
  return { urls: perHost(() => toBaseUrl(url)), keys: perHost(() => key) };
}

export async function run(args: string[]): Promise<number> {
  const { root, has, text } = readArguments(args, { usage, flags: ['sandbox'], options: ['address'] });
  const { urls, keys } = has('sandbox') ? await sandboxAccount() : readAccount(process.env);
  if (!keys) {
    console.log('Could not check: DGIS_API_KEY is not set.');
    return 2;
  }
  const { apis } = requireProject(root);
  const units = [...unitsByService(apis)].map(([service, count]) => `${count} ${service}`);
  const hosts = has('sandbox')
    ? 'the sandbox'
    : [...new Set(Object.values(urls).flatMap((url) => url?.origin ?? []))].join(', ');
  console.log(
    `This spends at most these units: ${units.join(', ')}.\nAgainst ${hosts}, ${new Date().toISOString()}\n`,
  );

  const findings = await checkContract(
    apis,
    { urls, keys },
    text('address') ?? (has('sandbox') ? TESTOGRAD : MOSCOW),
  );
  for (const { verdict, subject, detail } of findings)
    console.log(`- ${verdict}: ${subject}${detail ? ` [${detail}]` : ''}`);
  const verdicts = findings.map(({ verdict }) => verdict);
  return verdicts.includes('BROKEN') ? 1 : verdicts.includes('could not check') ? 2 : 0;
}
