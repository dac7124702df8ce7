import {
  type CallOptions,
  Client,
  type ClientSettings,
  type Outcome,
  type Work,
} from '@mcp-2gis/client/call';
import { didYouMean } from '@mcp-2gis/spelling';
import { flag, StartupError } from '@mcp-2gis/upstream/env';
import { Refusal } from '@mcp-2gis/upstream/failures';
import { type Guidance, guidanceFor, type ZoneGuidance } from './guidance.ts';
import { type Caller, type CallHandler, type Middleware, runGisTool } from './run-tool.ts';
import type { Rehearsal, RunTool, Tool, ToolListing } from './tool.ts';

/** All that tells one server from another. */
export interface ServerDefinition {
  name: string;
  /** By default, that of this package. */
  version?: string;
  tools: Tool[];
  guidance?: Guidance;
  rehearsal?: Rehearsal;
}

export interface ServiceOptions extends ClientSettings {
  /** The allowlist for every caller. */
  tools?: string[];
  log?: (line: string) => void;
  /** Sees every call and its outcome. The first is the outermost. */
  middleware?: Middleware[];
}

export interface ToolCallOptions extends CallOptions {
  caller?: Caller;
}

export type PublishedTool = Omit<ToolListing, 'instead'>;

/** To the shell it is a mistake on the command line. */
export class UnknownTool extends StartupError {}

const ANYONE: Caller = {};

/** Lists and calls a server's tools, knowing nothing of transports. */
export class Service {
  /** Whether clients are to get a fault as a result, since some hide protocol errors from the model. */
  readonly faultsAsResults: boolean;
  readonly #client: Client;
  readonly #tools: Map<string, Tool>;
  readonly #served: Set<string>;
  readonly #ofZones: ZoneGuidance | undefined;
  readonly #handle: CallHandler;
  readonly #loaded = new Map<Tool, Promise<RunTool>>();

  constructor(
    readonly definition: ServerDefinition,
    options: ServiceOptions,
  ) {
    const { env, zones, log = console.error, middleware = [] } = options;
    this.#tools = new Map(definition.tools.map((tool) => [tool.listing.name, tool]));
    const names = [...this.#tools.keys()];
    const unknown = options.tools?.find((name) => !this.#tools.has(name));
    if (unknown !== undefined) throw new StartupError(`--tools: ${unknownToolMessage(unknown, names)}`);
    this.#served = new Set(options.tools ?? names);
    this.#ofZones = zones && definition.guidance?.ofZones?.(zones.names());
    this.faultsAsResults = flag(env, 'DGIS_FAULTS_AS_RESULTS') ?? false;
    this.#client = new Client(options);
    this.#handle = middleware.reduceRight<CallHandler>(
      (next, layer) => (call) => layer(call, next),
      (call) => runGisTool(call, this.#client, log),
    );
  }

  listTools(caller: Caller = ANYONE): PublishedTool[] {
    return this.definition.tools
      .filter(({ listing }) => this.#serves(listing.name, caller))
      .map(({ listing: { instead, ...listing } }) => {
        const others = Object.entries(instead).flatMap(([name, sentence]) =>
          this.#serves(name, caller) ? [sentence] : [],
        );
        const ofZones = this.#ofZones?.sentences[listing.name] ?? [];
        return { ...listing, description: [listing.description].concat(ofZones, others).join(' ') };
      });
  }

  guidance(caller: Caller = ANYONE): Required<Omit<Guidance, 'ofZones'>> {
    const parts = [this.definition.guidance, this.#ofZones].filter((part) => part !== undefined);
    return guidanceFor(parts, (name) => this.#serves(name, caller), this.#client.source === 'sandbox');
  }

  /** Whether the tool's result is data. A picture has no `structuredContent`, since some clients would drop it. */
  isStructured(name: string): boolean {
    return this.#tools.get(name)?.listing.outputSchema !== undefined;
  }

  /** Rejects only with `UnknownTool`. Every other failure is an outcome. */
  async call(name: string, given: unknown, options: ToolCallOptions = {}): Promise<Outcome> {
    const serves = (toolName: string): boolean => this.#serves(toolName, options.caller ?? ANYONE);
    const tool = this.#tools.get(name);
    if (!tool) throw new UnknownTool(unknownToolMessage(name, [...this.#served].filter(serves)));
    const work: Work<object> = async (call) => {
      if (serves(name)) return (await this.#load(tool))(call, given);
      throw new Refusal(
        'access_denied',
        `${name} is not among the tools that this caller may use.`,
        'Use a listed tool, or ask whoever runs this server to allow this one.',
      );
    };
    return this.run(name, work, Object.assign({ serves }, options));
  }

  /** Runs any work under the limits of a call, and counts it as one under `name`. */
  run(name: string, work: Work<object>, options: ToolCallOptions): Promise<Outcome> {
    return this.#handle(
      Object.assign({ name, work, observers: [] }, options, { caller: options.caller ?? ANYONE }),
    );
  }

  /** Each loads a part that the first call to need it would otherwise wait for. None sends a request. */
  loaders(tools: Tool[]): (() => Promise<unknown>)[] {
    const served = tools.filter(({ listing }) => this.#served.has(listing.name));
    return [...this.#client.gateway.loaders(), ...served.map((tool) => () => this.#load(tool))];
  }

  /** Lets the calls in flight finish, then frees the connections and the sandbox. */
  close(): Promise<void> {
    return this.#client.close();
  }

  #serves(name: string, caller: Caller): boolean {
    return this.#served.has(name) && (caller.allowlist?.has(name) ?? true);
  }

  #load(tool: Tool): Promise<RunTool> {
    const loaded = this.#loaded.get(tool) ?? tool.load();
    this.#loaded.set(tool, loaded);
    return loaded;
  }
}

function unknownToolMessage(name: string, known: string[]): string {
  const shown = name.slice(0, 64);
  return `There is no tool "${shown}".${didYouMean(shown, known)} The tools are ${known.join(', ')}.`;
}
