"use client";

import { assess, ready } from "clarigate/assess";
import "clarigate/element";
import { useEffect, useState } from "react";

// This also runs on the server, when it renders the component.
const loading = ready();

export function RequestBox({ server }) {
  const [text, setText] = useState("");
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    loading.then(() => setLoaded(true));
  }, []);

  return (
    <>
      <textarea
        aria-label="Request"
        disabled={!loaded}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <output>{text && JSON.stringify({ server, client: assess(text) })}</output>
    </>
  );
}
