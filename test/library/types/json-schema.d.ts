// The AI SDK's own declarations import these, and it does not bring them along.
declare module "json-schema" {
  export type JSONSchema7 = object;
  export type JSONSchema7Definition = JSONSchema7 | boolean;
}
