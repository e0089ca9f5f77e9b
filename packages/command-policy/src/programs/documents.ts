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
    strict: true,
    examples: { "pandoc a.md --extract-media ../outside": "path.outside", "pandoc a.txt": "command.everyday" },
  },
  "dot msgfmt xgettext msgmerge rst2html doxygen": {
    operands: "read",
    flags: { "-o|--output|--output-file": "write", "-F|--filter": "launch" },
    strict: true,
    examples: { "dot ../outside/x": "path.outside", "dot a.txt": "command.everyday" },
  },
  "shellcheck hadolint yamllint actionlint cspell vale": {
    does: "readsHere namesChanges",
    operands: "read",
    strict: true,
    examples: { "shellcheck ../outside/x": "path.outside", "hadolint Dockerfile": "command.everyday" },
  },
  "markdownlint markdownlint-cli2": {
    does: "readsHere",
    operands: "read",
    flags: { "--fix": FIXES, "-o|--output": "write" },
    strict: true,
    examples: { "markdownlint --fix ../outside/a.md": "path.outside", "markdownlint a.txt": "command.everyday" },
  },
  "codespell typos": {
    does: "readsHere",
    operands: "read",
    flags: { "-w|--write-changes": FIXES },
    strict: true,
    examples: { "codespell -w ../outside": "path.outside", "codespell a.txt": "command.everyday" },
  },
  ctags: {
    does: "writesHere",
    operands: "read",
    flags: { "-f|-o": "write" },
    strict: true,
    examples: { "ctags ../outside/x": "path.outside", "ctags a.txt": "command.everyday" },
  },
  shfmt: {
    operands: "read",
    flags: { "-i": "text", "-w|--write": FIXES },
    strict: true,
    examples: { "shfmt ../outside/x": "path.outside", "shfmt a.txt": "command.everyday" },
  },

  "pdfinfo pdffonts mediainfo soxi mdls": {
    does: "local namesChanges",
    operands: "read",
    examples: { "pdfinfo ../outside/x": "path.outside", "mediainfo clip.mp4": "command.local" },
  },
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
    examples: { "exiftool -all= ../outside/a.jpg": "path.outside", "exiftool a.jpg": "command.local" },
  },
  "pdftotext pdftoppm pdftocairo pdfimages": {
    does: "local wordFlags",
    operands: "read write",
    flags: { "-f -l -r -x -y -W -H -enc -scale-to": "text", "-layout -raw -png -jpeg -q": "" },
    examples: { "pdftotext a.pdf ../outside/x.txt": "path.outside", "pdftotext a.pdf -": "command.local" },
  },
  "identify convert magick mogrify": {
    does: "noFlags",
    operands: "text",
    reader: readImageTool,
    examples: { "convert a.png ../outside/x.png": "path.outside", "magick identify a.png": "command.local" },
  },
  "ffprobe ffmpeg": {
    does: "noFlags",
    operands: "text",
    reader: readFfmpeg,
    examples: {
      "ffmpeg -i clip.mp4 ../outside/x.mp4": "path.outside",
      "ffprobe -hide_banner clip.mp4": "command.local",
    },
  },
});
