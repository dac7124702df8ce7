export { didYouMean, fold } from '@mcp-2gis/spelling';
