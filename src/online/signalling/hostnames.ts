const LOOPBACK = /^(.+\.)?localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[?::1?\]?$/i;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[?(f[cd][0-9a-f]{2}|fe[89ab][0-9a-f]):/i;
/** A bare machine name, or a suffix that the public DNS never serves. */
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|internal|home\.arpa)\.?$/i;

/** Whether a name or address means "this machine", and so is of no use to a friend. */
export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/** Whether only this machine or its own network can reach a name or address. */
export function isPrivate(hostname: string): boolean {
  return [LOOPBACK, PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname));
}
