import { supplyGlobals } from "./globals.ts";

supplyGlobals(true);
