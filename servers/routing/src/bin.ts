#!/usr/bin/env node
import { runCli } from '@mcp-2gis/runtime';
import { server } from './index.ts';

await runCli(server);
