import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';
import { eventually, openTab } from './browser.ts';

let windowScript: Promise<string> | undefined;

async function bundleWindow() {
  const entryPoints = [fileURLToPath(new URL('chat-window.ts', import.meta.url))];
  return (await build({ entryPoints, bundle: true, write: false })).outputFiles[0].text;
}

/** Opens a tool's view as a chat does. `top` puts it so many pixels down the conversation. */
export async function openChat(session, tool, { size, top = 0, ...hostContext } = {}) {
  const { resourceUri } = session.tools.find(({ name }) => name === tool)._meta.ui;
  const [{ text: html }] = (await session.client.readResource({ uri: resourceUri })).contents;
  const tab = await openTab({ size });
  const [reads, heard] = [[], []];
  const expose = async (name, answer) => {
    const binding = await tab.exposeFunction(name, answer);
    onTestFinished(() => binding.dispose());
  };
  await expose('readResource', (uri) => {
    reads.push(new URL(uri));
    return session.client.readResource({ uri });
  });
  await expose('hear', (request) => heard.push(request) && {});
  windowScript ??= bundleWindow();
  await tab.addScriptTag({ content: await windowScript });
  await tab.evaluate((view) => window.openView(view), { html, hostContext, top });

  const send = (method, params) =>
    tab.evaluate(([name, sent]) => window.bridge[name](sent), [method, params]);
  return {
    tab,
    view: tab.frames()[1],
    /** The messages and links that the view has handed to the chat. */
    heard,
    /** The queries of the view's requests of one kind. */
    reads: (kind) =>
      reads
        .filter(({ pathname }) => pathname === `/${kind}`)
        .map((uri) => Object.fromEntries(uri.searchParams)),
    send,
    async show(args, result) {
      await send('sendToolInput', { arguments: args });
      await send('sendToolResult', result);
    },
  };
}

/** A result as the sparest chats pass it on, with no `structuredContent`, `_meta` or picture. */
export const textOnly = ({ content, isError }) => ({
  content: content.filter(({ type }) => type === 'text'),
  isError,
});

/** Resolves once the street map has come, and nothing else is on its way. */
export async function drawn(view) {
  await view.locator('.leaflet-tile-loaded').first().waitFor();
  await eventually(() => view.locator('.loading, .leaflet-tile:not(.leaflet-tile-loaded)').count()).toBe(0);
}

/** Calls a tool and shows its result in a chat. */
export async function showCall(session, tool, args, options) {
  const [chat, result] = await Promise.all([openChat(session, tool, options), session.call(tool, args)]);
  await chat.show(args, textOnly(result));
  return chat;
}
