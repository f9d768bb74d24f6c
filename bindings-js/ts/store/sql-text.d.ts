/** The bundler puts the file's text in. */
declare module "*.sql?text" {
  const text: string;
  export default text;
}
