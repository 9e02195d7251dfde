// A Prisma client parses the schema and compiles each query when it first meets it. A bot does that once, but every
// test has a client of its own. A plan depends only on the schema and the query, so a worker's clients share theirs.
import { PrismaClient } from '../../src/db/generated/sqlite/client.js';
import { SqliteAdapter } from '../../src/db/sqlite-adapter.js';

interface Compiler {
  compile(query: string): unknown;
  compileBatch(queries: string): unknown;
}

interface CompilerSource {
  getRuntime: () => Promise<{ QueryCompiler: new (options: object) => Compiler }>;
}

export function shareQueryPlans() {
  // This client never connects. It only leads to the settings that all clients have in common.
  const client = new PrismaClient({ adapter: new SqliteAdapter('unused', 0) });
  const source = Reflect.get(client, '_engineConfig').compilerWasm as CompilerSource;
  const { getRuntime } = source;
  source.getRuntime = async () => {
    const runtime = await getRuntime();
    const plans = new Map<string, unknown>();
    let real: Compiler;
    class QueryCompiler implements Compiler {
      constructor(options: object) {
        real ??= new runtime.QueryCompiler(options);
      }

      compile(query: string) {
        // Prisma keeps no plan of a bulk insert either.
        if (query.includes('"action":"createMany')) return real.compile(query);
        if (!plans.has(query)) plans.set(query, real.compile(query));
        return plans.get(query);
      }

      compileBatch(queries: string) {
        return real.compileBatch(queries);
      }

      free() {}
    }
    return { ...runtime, QueryCompiler };
  };
}
