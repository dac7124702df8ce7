// Runs the examples of docs/clients.md through the real frameworks, and checks what the model is shown.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startSandbox } from '@mcp-2gis/sandbox';
import { SAMPLES } from '@mcp-2gis/tools/samples';
import { afterAll, describe, expect, it } from 'vitest';
import { CONFINE } from '../bench/peer.ts';
import { differences } from '../contract/sample-result.ts';
import { serve, tokensFor } from '../service/serve.ts';
import {
  binPath,
  connect,
  forThisTest,
  raw,
  run,
  startStandIn,
  tempFolder,
  upstreamEnv,
} from '../support/index.ts';
import { installOutside } from '../support/outside.ts';
import { CALL_TO, SAMPLE_CALLS } from '../support/samples.ts';
import { LAST_WORDS, startModel } from './model.ts';
import { SET_UPS } from './set-ups.ts';

const scratch = await tempFolder();
afterAll(() => scratch.close());
const node = await installOutside(
  scratch.path,
  SET_UPS.flatMap(({ packages }) => packages),
);

const { tools: listed, close } = await connect({ sandbox: true });
await close();
const served = listed.filter(({ _meta }) => _meta?.ui?.visibility?.includes('model') ?? true);

/** The built server with every 2GIS address on loopback, whatever variables an example passes to it. */
function serverScript(upstream) {
  const script = join(scratch.path, 'server.mjs');
  const bin = pathToFileURL(binPath('mcp-2gis'));
  writeFileSync(
    script,
    `Object.assign(process.env, ${JSON.stringify(upstreamEnv(upstream))}); await import('${bin}');`,
  );
  return script;
}

/** Runs a program against a model that makes `calls`, and returns that model. It can reach that and `hosts` alone. */
async function converse(program, calls, variables, hosts = []) {
  const model = await forThisTest(startModel(calls));
  const file = join(scratch.path, 'example.mjs');
  writeFileSync(file, program);
  const env = {
    PATH: dirname(node),
    OPENAI_API_KEY: 'stand-in',
    OPENAI_BASE_URL: model.url,
    GEMINI_API_KEY: 'stand-in',
    GOOGLE_GEMINI_BASE_URL: model.url,
    OPENAI_AGENTS_DISABLE_TRACING: '1',
    LANGSMITH_TRACING: 'false',
    MOCK_HOST: [new URL(model.url).host, ...hosts].join(),
    ...variables,
  };
  const { code, stdout, stderr } = await run(node, ['--require', CONFINE, file], { cwd: scratch.path, env });
  expect([code, stdout.trim()], stderr).toEqual([0, LAST_WORDS]);
  return model;
}

const overStdio = (setUp, upstream, calls) =>
  converse(setUp.overStdio(serverScript(upstream)), calls, { DGIS_API_KEY: upstream.key });

async function overHttp(setUp, upstream, calls) {
  const { flags, headers } = await tokensFor('agent');
  const { url } = await serve(upstream, { flags });
  const [, MAPS_TOKEN] = headers[0].authorization.split(' ');
  return converse(setUp.overHttp(url), calls, { MAPS_TOKEN }, [url.host]);
}

/** Our own JSON, among the texts that the model was shown of a result. */
function shownOf(model, tool) {
  const texts = model.results.get(tool);
  const ours = texts.findLast((text) => /^\{.*"(source|error)":/.test(text));
  expect(ours, `Of ${tool} the model was shown: ${texts}`).toBeDefined();
  return JSON.parse(ours);
}

it('has a set-up for each framework', () => {
  expect(SET_UPS.map(({ name }) => name)).toEqual(['OpenAI Agents', 'LangChain', 'AI SDK', 'Google GenAI']);
});

describe.each(SET_UPS)('$name', (setUp) => {
  it.each([
    ['stdio', overStdio],
    ['HTTP', overHttp],
  ])('over %s shows the model every tool, and the result of calling each', async (_, over) => {
    const calls = Object.fromEntries(served.map(({ name }) => [name, SAMPLE_CALLS[name]]));
    const model = await over(setUp, await forThisTest(startSandbox()), calls);

    for (const { name, description, inputSchema } of served) {
      const shown = model.tools.find((tool) => tool.name.endsWith(name));
      // The strictest rule among the model makers: Gemini's first letter, OpenAI's characters and length.
      expect(shown.name).toMatch(/^[a-z][\w-]{0,63}$/i);
      expect(shown).toMatchObject({ description, parameters: { properties: inputSchema.properties } });
      expect(shown.parameters.required ?? []).toEqual(inputSchema.required ?? []);
      // The server's instructions are not passed on, so the description alone has to teach these.
      if (inputSchema.properties.city) expect(shown.description).toMatch(/`ref`.*`warnings`/);
      expect(differences(shownOf(model, name), SAMPLES[name].gives), name).toEqual([]);
    }
    expect(shownOf(model, 'geocode_address').items[0].ref).toMatch(/^2gis:/);
    // The page warns that Gemini gets a picture as text.
    const getsImage = model.results.get('render_static_map').includes('input_image');
    expect(getsImage).toBe(setUp.name !== 'Google GenAI');
  });

  it("shows the model a warning, and a refusal's candidates", async () => {
    const model = await overStdio(setUp, await forThisTest(startSandbox()), {
      build_route: { points: ['Тестоград, улица Ленина, 12', 'Тестоград, улица Ленина, 999'] },
      render_static_map: { ...SAMPLE_CALLS.render_static_map, zoom: 18 },
    });
    expect(shownOf(model, 'build_route').error).toMatchObject({
      code: 'place_inexact',
      next_step: expect.any(String),
      candidates: expect.arrayContaining([expect.objectContaining({ ref: expect.any(String) })]),
    });
    expect(shownOf(model, 'render_static_map').warnings).toContainEqual(
      expect.objectContaining({ code: 'cropped' }),
    );
  });

  it('shows the model the cause of an outage, and the run goes on', async () => {
    const [tool, args] = CALL_TO.places;
    const model = await overStdio(setUp, await forThisTest(startStandIn({ places: raw(503, '') })), {
      [tool]: args,
    });
    expect(shownOf(model, tool).error).toMatchObject({ code: 'upstream_unavailable', retryable: true });
  });
});
