// Asks the map from a program. Without the sandbox option, the client reads DGIS_API_KEY.
import { createClient, DgisError } from 'mcp-2gis';

const dgis = createClient({ sandbox: true });

const { routes, points } = await dgis.buildRoute({
  points: ['Sampleton, Main Street 7', 'Sampleton Mall'],
  transport: 'walking',
});
console.log(`${points[0]?.address} to ${points[1]?.name}: ${routes[0]?.duration_seconds} s on foot`);

try {
  await dgis.buildRoute({ points: ['Sampleton Mall', 'Sampleton, Main Street 999'] });
} catch (error) {
  if (!(error instanceof DgisError)) throw error;
  console.log(`${error.argument} was refused (${error.code}). Closest: ${error.candidates?.[0]?.address}`);
}
