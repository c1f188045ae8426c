import type { Block } from "../contract/content.js";
import { textOfBlock } from "../dispatch/result.js";

/** The kinds of image that Anthropic and OpenAI take. */
export const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"] as const;

/** A piece of a result that a model API can carry. */
export type Part<ImageType> = { readonly text: string } | { readonly mimeType: ImageType; readonly data: string };

/** A result as text and images. Other media becomes a line that says what it was, since an API would reject it. */
export function partsOf<ImageType>(content: readonly Block[], imageTypes: readonly ImageType[]): Part<ImageType>[] {
  return content.flatMap((block): Part<ImageType>[] => {
    const mimeType = block.type === "image" ? imageTypes.find((type) => type === block.mimeType) : undefined;
    if (mimeType && typeof block.data === "string") return [{ mimeType, data: block.data }];
    const text = textOfBlock(block);
    // Anthropic rejects a whole request over one blank text block.
    return text.trim() === "" ? [] : [{ text }];
  });
}

/** Whether there is an image among the parts. */
export const hasImage = (parts: readonly Part<unknown>[]): boolean => parts.some((part) => "data" in part);
