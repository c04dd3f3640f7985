import { vi } from "vitest";

// Files share a process, but each loads tests/support anew, so that its clean-ups run after that file.
vi.resetModules();
