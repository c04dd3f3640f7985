import { render } from "preact";
import { App } from "./app.tsx";
import { followLinks } from "./router.ts";

// The token has become a cookie, and has no business in the history or in a copied link.
const address = new URL(location.href);
address.searchParams.delete("token");
history.replaceState(history.state, "", address);

followLinks();
render(<App />, document.body);
