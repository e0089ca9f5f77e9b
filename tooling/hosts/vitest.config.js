export default { test: { include: ["cases/*.test.ts"], testTimeout: 400_000, maxWorkers: 2, reporters: "verbose" } };
