declare module "*.css";

declare module "*.svg" {
  const markup: string;
  export default markup;
}

declare module "*.coast" {
  const path: string;
  export default path;
}
