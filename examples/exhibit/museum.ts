/** What the catalogue says of an exhibit. */
export interface CatalogueRecord {
  exhibit_id: string;
  title: string;
  year: number;
  source_version: string;
}

/** One reading of the label that is on an exhibit. It is made without the catalogue, and may disagree with it. */
export interface Observation {
  exhibit_id: string;
  observation_id: string;
  /** With `?` for each character that could not be read, or null if none could. */
  transcription: string | null;
  revision: string;
  uncertainty: "none" | "partly_legible" | "unreadable";
}

/** The two sources, and where drafts go. */
export interface Museum {
  catalogue: Map<string, CatalogueRecord>;
  observations: Observation[];
  drafts: Map<string, string>;
}

/** A made-up museum with two exhibits. The lamp's label is worn. */
export function smallMuseum(): Museum {
  return {
    catalogue: new Map([
      ["EX-001", { exhibit_id: "EX-001", title: "Oil lamp", year: 1904, source_version: "CAT-v1" }],
      ["EX-002", { exhibit_id: "EX-002", title: "Sextant", year: 1871, source_version: "CAT-v1" }],
    ]),
    observations: [
      {
        exhibit_id: "EX-001",
        observation_id: "OBS-17",
        transcription: "Oil lamp, 19?4",
        revision: "OBS-r1",
        uncertainty: "partly_legible",
      },
    ],
    drafts: new Map(),
  };
}
