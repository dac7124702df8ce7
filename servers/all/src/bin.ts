#!/usr/bin/env node
import { serve } from '@mcp-2gis/server';
import { server } from './index.ts';

await serve(server);
