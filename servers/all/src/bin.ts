#!/usr/bin/env node
import { serve } from '@mcp-2gis/server';
import { spareMemory } from '@mcp-2gis/server/definition';
import { server } from './index.ts';

spareMemory();
await serve(server);
