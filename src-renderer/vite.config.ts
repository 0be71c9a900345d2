import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Browsers only accept Brotli over https, and guests are on plain http.
  plugins: [react(), compression({ algorithm: "gzip" })],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    target: ["chrome110", "firefox115", "safari16"],
    reportCompressedSize: false,
  },
});
