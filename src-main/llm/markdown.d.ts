/** A Markdown file's text, put into the bundle by Vite or esbuild. */
declare module "*.md?raw" {
  const text: string;
  export default text;
}
