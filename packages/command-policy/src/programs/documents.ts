// Programs that check or convert documents, pictures, sound and video.
import type { Family } from "../calls/family.js";
import { readFfmpeg, readImageTool } from "../readers/media.js";

const FIXES = { is: "changesMore", operands: "write" };

export const documents = (): Family => ({
  pandoc: {
    operands: "read",
    flags: {
      "-o|--output --extract-media --log": "write",
      "-F|--filter": "launch",
      "-L|--lua-filter --pdf-engine-opt": "text launcher",
      "-H|--include-in-header -B|--include-before-body -A|--include-after-body --template --metadata-file -d|--defaults":
        "read",
      "-f|--from -t|--to -V|--variable -M|--metadata -c|--css": "text",
    },
  },
  "dot msgfmt xgettext msgmerge rst2html doxygen": {
    operands: "read",
    flags: { "-o|--output|--output-file": "write", "-F|--filter": "launch" },
  },
  "shellcheck hadolint yamllint actionlint cspell vale": { does: "readsHere namesChanges", operands: "read" },
  "markdownlint markdownlint-cli2": {
    does: "readsHere",
    operands: "read",
    flags: { "--fix": FIXES, "-o|--output": "write" },
  },
  "codespell typos": { does: "readsHere", operands: "read", flags: { "-w|--write-changes": FIXES } },
  ctags: { does: "writesHere", operands: "read", flags: { "-f|-o": "write" } },
  shfmt: { operands: "read", flags: { "-i": "text", "-w|--write": FIXES } },

  "pdfinfo pdffonts mediainfo soxi mdls": { does: "local namesChanges", operands: "read" },
  exiftool: {
    does: "wordFlags",
    operands: "read",
    flags: { "-o|-out": "write", "-config -if -@": "read launcher" },
    // It changes a file only if a tag is given a value.
    reader: (call) => {
      const writes = call.words.some((word) =>
        /^-(?:.*[=<>]|tagsfromfile|geotag|delete_|restore_|w|execute)/is.test(word),
      );
      call.report(writes ? "command.unknown" : "command.local");
      if (writes) for (const word of call.operands) call.use(word, "write");
    },
  },
  "pdftotext pdftoppm pdftocairo pdfimages": {
    does: "local wordFlags",
    operands: "read write",
    flags: { "-f -l -r -x -y -W -H -enc -scale-to": "text", "-layout -raw -png -jpeg -q": "" },
  },
  "identify convert magick mogrify": { does: "noFlags", operands: "text", reader: readImageTool },
  "ffprobe ffmpeg": { does: "noFlags", operands: "text", reader: readFfmpeg },
});
