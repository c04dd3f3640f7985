import { randomBytes } from "node:crypto";
import type { Assets } from "./assets.ts";

export interface PageDocument {
  html: string;
  policy: string;
}

/** The one document, whatever the path. The nonce lets the editor add its own style sheet. */
export function pageDocument({ version }: Assets, host: string): PageDocument {
  const nonce = randomBytes(16).toString("hex");
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    `connect-src 'self' ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kata</title>
<link rel="icon" href="/assets/${version}/icon.svg">
<link rel="stylesheet" href="/assets/${version}/style.css" nonce="${nonce}">
<script type="module" src="/assets/${version}/main.js"></script>
</head>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`;
  return { html, policy };
}
