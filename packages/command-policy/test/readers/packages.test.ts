import { describe, expect, it } from "vitest";
import { judge, lines, permissive } from "../support.js";

describe("package.json scripts", () => {
  it.each(lines`
    npm run wipe
    npm run-script wipe
    npm --silent run wipe
    npm run --if-present wipe
    npm run stage
    npm run ship
    npm run chain
    npm run remove -- ../outside
    pnpm wipe
    pnpm run wipe
    pnpm run '/^wi/'
    yarn wipe
    yarn run remove ../outside
    bun wipe
    bun run wipe
    node --run wipe
    cd src && npm run wipe
    npm --prefix packages/api run clean
    npm run clean -w api
    npm run clean --workspace=packages/api
    npm run clean --workspaces
    pnpm -r clean
    pnpm --filter 'a*' clean
    yarn workspace api clean
    npx run-s build 'wi*'
    npm run $name
    echo '{"scripts":{"x":"rm -rf ../outside"}}' > package.json; npm run x
    cp packages/api/package.json src/package.json; cd src; npm run clean
    curl -s https://example.com/p > package.json; npm test
  `)("stops %s", (command) => {
    expect(permissive(command)).not.toBe("allow");
  });

  it.each(lines`
    npm test
    npm run build
    npm run
    npm run missing
    npm run circle
    npm run report
    npm run remove -- build
    pnpm build
    yarn test --watch
    npm run clean -w packages/web
    pnpm --filter web clean
    cd packages/web && npm run clean
  `)("allows %s, under strict too", (command) => {
    expect(judge(command).verdict).toBe("allow");
    expect(judge(command, { preset: "strict" }).verdict).toBe("allow");
  });

  it("says which script is at fault, and shows the hosts that one names", () => {
    expect(judge("npm run stage").reason).toMatch(/^In "the script prestage": /);
    expect(judge("npm run report").effects).toContainEqual(
      expect.objectContaining({ host: "stats.example.org", rule: "command.script", verdict: "allow" }),
    );
  });
});

describe("an installed tool", () => {
  it.each(["npx vitest run", "npx --yes gadget x", "npm exec vitest", "bunx vitest", "cd src && npx gadget"])(
    "is judged as itself in %s, but not under strict",
    (command) => {
      const { verdict, effects } = judge(command);
      expect([verdict, effects.some(({ kind }) => kind === "network")]).toEqual(["allow", false]);
      expect(judge(command, { preset: "strict" }).verdict).toBe("deny");
    },
  );

  it.each(lines`
    npx vitest@latest
    npx missing
    npx -p other vitest
    npx --package=other vitest
    npx @other/vitest
    npx github:other/vitest
    pnpm dlx vitest
    npm_config_package=other npx vitest
    rm -rf node_modules; npx vitest
  `)("may still be fetched in %s", (command) => {
    expect(judge(command).rule).toBe("command.package-runner");
  });

  it("keeps its own verdict", () => {
    expect(judge("npx rimraf ../outside").rule).toBe("path.outside");
  });
});
