import { api } from "../connection/api";
import { toast } from "../ui/toast";

/** A failure is shown as a toast, and gives nothing. */
export function command(method: string, path: string, body?: object): Promise<Response | undefined> {
  return api(`/arena${path}`, { method, body: JSON.stringify(body) }).catch(
    ({ message }: Error) => void toast(message),
  );
}
