// Runs in the browser: the least that a chat does for an MCP App, through the SDK's own bridge.
import { AppBridge, PostMessageTransport } from '@modelcontextprotocol/ext-apps/app-bridge';

/** What the MCP Apps specification has a host enforce where a view declares no CSP. */
const DEFAULT_CSP =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; connect-src 'none'";

window.openView = async ({ html, hostContext, top }) => {
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.style.cssText = `display: block; width: 100%; border: 0; margin-top: ${top}px`;
  document.body.style.margin = '0';
  document.body.append(frame);

  const capabilities = { serverResources: {}, openLinks: {}, message: { text: {} } };
  const bridge = new AppBridge(null, { name: 'test-chat', version: '1.0.0' }, capabilities, { hostContext });
  window.bridge = bridge;
  bridge.onreadresource = ({ uri }) => window.readResource(uri);
  bridge.onmessage = (message) => window.hear(message);
  bridge.onopenlink = (link) => window.hear(link);
  bridge.onrequestdisplaymode = async ({ mode }) => {
    bridge.setHostContext({ ...hostContext, displayMode: mode });
    return { mode };
  };
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  const initialized = new Promise((resolve) => {
    bridge.oninitialized = resolve;
  });
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace(
    '<head>',
    `<head><meta http-equiv="Content-Security-Policy" content="${DEFAULT_CSP}">`,
  );
  await initialized;
};
