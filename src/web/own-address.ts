import type { Request } from "express";

/** A page's address to print, as this request reached the site. A `local` one works on this computer alone. */
export function ownAddress(request: Request, path: string): { address: string; local: boolean } {
  return {
    address: `${request.protocol}://${request.host}${path}`,
    local: /^(localhost|127\.[\d.]+|\[::1\])$/.test(request.hostname),
  };
}
