// Calls to drillbook's own server. Addresses are relative, so that any path prefix works.

export const token = new URLSearchParams(location.search).get("token") ?? "";

/** Send JSON and return the JSON reply. A failure throws an Error with a sentence to show. */
export async function post(path, body) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Drillbook-Token": token },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("drillbook does not answer. Is it still running in your terminal?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
