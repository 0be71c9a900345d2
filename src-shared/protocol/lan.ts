/** What the owner's calls under `/api/lan` answer with. */

export interface LanStatus {
  open: boolean;
  /** One for each of the machine's addresses, the likeliest first. They answer only while the host is open. */
  urls: string[];
  /** Whether this host may announce the owner's room and look for others. */
  discovery: boolean;
}

export interface NearbyTable {
  code: string;
  /** The name of whoever hosts it. */
  host: string;
  link: string;
}
