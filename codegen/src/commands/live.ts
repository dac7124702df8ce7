import { type Account, perHost, readAccount, toBaseUrl } from '@mcp-2gis/upstream/config';
import { checkContract, unitsByService } from '../live/check.ts';
import { requireProject } from '../project.ts';

const MOSCOW = 'Москва, Садовническая улица, 25';
const TESTOGRAD = 'Тестоград, улица Ленина, 9';

async function sandboxAccount(): Promise<Account> {
  const { url, key } = await (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true });
  return { urls: perHost(() => toBaseUrl(url)), keys: perHost(() => key) };
}

type Options = { root: string; sandbox?: boolean; address?: string };

export async function run({ root, sandbox, address }: Options): Promise<number> {
  const { urls, keys } = sandbox ? await sandboxAccount() : readAccount(process.env);
  if (!keys) {
    console.log('Could not check: DGIS_API_KEY is not set.');
    return 2;
  }
  const { apis } = requireProject(root);
  const units = [...unitsByService(apis)].map(([service, count]) => `${count} ${service}`);
  const hosts = sandbox
    ? 'the sandbox'
    : [...new Set(Object.values(urls).flatMap((url) => url?.origin ?? []))].join(', ');
  console.log(
    `This spends at most these units: ${units.join(', ')}.\nAgainst ${hosts}, ${new Date().toISOString()}\n`,
  );

  const findings = await checkContract(apis, { urls, keys }, address ?? (sandbox ? TESTOGRAD : MOSCOW));
  for (const { verdict, subject, detail } of findings)
    console.log(`- ${verdict}: ${subject}${detail ? ` [${detail}]` : ''}`);
  const verdicts = findings.map(({ verdict }) => verdict);
  return verdicts.includes('BROKEN') ? 1 : verdicts.includes('could not check') ? 2 : 0;
}
