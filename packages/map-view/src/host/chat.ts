import { App, type McpUiHostContext } from '@modelcontextprotocol/ext-apps';
import manifest from '../../../../package.json';
import type { Appearance, Host } from './host.ts';
import { sceneOfText } from './result.ts';

/** Below this width the list stands under the map, as styles/layout.css has it, and the page needs more height. */
const NARROW_PIXELS = 640;
const HEIGHTS = { wide: 540, narrow: 680, compact: 280 };

function appearanceOf({ locale, theme, displayMode, availableDisplayModes }: McpUiHostContext): Appearance {
  const canGrow = availableDisplayModes?.includes('fullscreen');
  return {
    locale: locale ?? navigator.language,
    theme,
    isFullScreen: canGrow ? displayMode === 'fullscreen' : undefined,
    isInline: displayMode !== 'fullscreen',
  };
}

/** Undefined where the chat sets the height itself. */
function wantedHeight(
  { containerDimensions = {}, displayMode }: McpUiHostContext,
  isCompact: boolean,
): number | undefined {
  if ('height' in containerDimensions || displayMode === 'fullscreen') return undefined;
  const height = isCompact ? HEIGHTS.compact : innerWidth < NARROW_PIXELS ? HEIGHTS.narrow : HEIGHTS.wide;
  return Math.min(height, containerDimensions.maxHeight ?? height);
}

/** A chat that speaks MCP Apps. */
export function chatHost(): Host {
  // A map has no height of its own to measure, so the page asks for one.
  const app = new App(
    { name: manifest.name, version: manifest.version },
    { availableDisplayModes: ['inline', 'fullscreen'] },
    { autoResize: false },
  );
  let isCompact = false;
  let askedHeight: number | undefined;

  function askForHeight(): void {
    if (!app.getHostVersion()) return;
    const height = wantedHeight(app.getHostContext() ?? {}, isCompact);
    if (height !== undefined && height !== askedHeight) void app.sendSizeChanged({ height });
    askedHeight = height;
  }

  return {
    async start(page) {
      let given: Record<string, unknown> = {};
      const followContext = (): void => {
        const context = app.getHostContext() ?? {};
        const { top = 0, right = 0, bottom = 0, left = 0 } = context.safeAreaInsets ?? {};
        document.body.style.padding = `${top}px ${right}px ${bottom}px ${left}px`;
        page.showAs(appearanceOf(context));
        askForHeight();
      };
      app.addEventListener('toolinput', (input) => {
        given = input.arguments ?? {};
      });
      app.addEventListener('toolresult', ({ content = [] }) => {
        const text = content.find((block) => block.type === 'text')?.text ?? '';
        page.showCall({ state: 'done', scene: sceneOfText(text, given) });
      });
      app.addEventListener('toolcancelled', () => page.showCall({ state: 'cancelled' }));
      app.addEventListener('hostcontextchanged', followContext);
      app.onteardown = () => ({});
      await app.connect();
      followContext();
      addEventListener('resize', askForHeight);
    },
    read: async (uri) => (await app.readServerResource({ uri })).contents[0] ?? {},
    openLink: (url) => void app.openLink({ url }),
    tell: (text) =>
      app.sendMessage({ role: 'user', content: [{ type: 'text', text }] }).then(
        ({ isError }) => !isError,
        () => false,
      ),
    setCompact(value) {
      isCompact = value;
      askForHeight();
    },
    setFullScreen: (isFullScreen) =>
      void app.requestDisplayMode({ mode: isFullScreen ? 'fullscreen' : 'inline' }),
  };
}
