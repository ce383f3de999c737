#!/usr/bin/env node
import { createJiti } from 'jiti';

// The source runs as it is, so a checkout, a tarball and a git URL need no build step.
await createJiti(import.meta.url).import('../src/cli/main.ts');
