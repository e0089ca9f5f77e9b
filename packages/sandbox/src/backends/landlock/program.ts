import { constants } from "node:fs";
import { trustedProgram } from "../../layout/programs.js";
import type { Machine } from "../backend.js";

/** The numbers of prctl and capget, which capset follows. Landlock's own calls are 444 to 446 on all of these. */
const CALLS: Readonly<Record<string, readonly [prctl: number, capget: number]>> = {
  arm64: [167, 90],
  loong64: [167, 90],
  ppc64: [171, 183],
  riscv64: [167, 90],
  s390x: [172, 184],
  x64: [157, 125],
};

/**
 * Node cannot make a system call, and Perl is on every Debian and Ubuntu. See landlock(7) for the numbers.
 *
 * Landlock can only grant. So a folder with a closed path somewhere below it is not granted itself: each of its other
 * entries is. Folders can be listed everywhere. The abstract scope needs ABI 6, and the right to connect ABI 9.
 */
const PROGRAM = String.raw`
my ($prctl, $capget, $flags) = map $_ + 0, splice @ARGV, 0, 3;
my (%paths, $abstract);
while ((my $rule = shift) ne "--") { $rule eq "abstract" ? $abstract = 1 : push @{$paths{$rule}}, shift }
sub fail { print STDERR "asw: Landlock: @_\n"; exit 126 }
my $abi = syscall 444, 0, 0, 1;
fail $abi < 0 ? "the kernel does not offer it: $!" : "the kernel is older than 6.2" if %paths && $abi < 3;
my %rights = %paths ? (read => 1 << 2, write => 0x7ff2, connect => $abi >= 9 ? 1 << 16 : 0) : ();
my $for_files = 1 << 1 | 1 << 2 | 1 << 14 | 1 << 16;
my $handled = 0;
$handled |= $_ for values %rights;
my $attributes = pack "Q3", $handled, 0, $abstract && $abi >= 6 ? 1 : 0;
my $ruleset;
sub add {
  my ($file, $rights) = @_;
  my $rule = pack "Ql", -d $file ? $rights : $rights & $for_files, fileno $file;
  syscall 445, $ruleset, 1, $rule, 0;
}
sub grant {
  my ($path, $rights, $closed, $split) = @_;
  return if $closed->{$path};
  if ($split->{$path}) {
    opendir my $folder, "$path/" or return;
    -l "$path/$_" or grant("$path/$_", $rights, $closed, $split) for grep !/^\.\.?\z/, readdir $folder;
  } elsif (sysopen my $file, $path || "/", $flags) {
    # A running command could have put a link in the way since the path was resolved.
    add $file, $rights if readlink("/proc/self/fd/" . fileno $file) eq ($path || "/");
  }
}
if ($attributes =~ /[^\0]/) {
  ($ruleset = syscall 444, $attributes, 24, 0) >= 0 or fail $!;
  for my $kind (grep $rights{$_}, keys %rights) {
    my (%closed, %split);
    for my $path (@{$paths{"no-$kind"}}) {
      $closed{$path} = 1;
      $split{$path} = 1 while $path =~ s{/[^/]*\z}{};
    }
    grant($_ eq "/" ? "" : $_, $rights{$kind}, \%closed, \%split) for @{$paths{$kind}};
  }
  # Lets /dev/stdout be opened when the output goes to a file.
  %paths && -f $_ && add $_, $rights{write} for \*STDOUT, \*STDERR;
  syscall($prctl, 38, 1, 0, 0, 0) == 0 && syscall(446, $ruleset, 0) == 0 or fail $!;
  # Root keeps its rights over files, signals, user ids and low ports. With more, it could read any process's variables.
  my ($header, $sets) = (pack("Ll", 0x20080522, 0), pack "L6");
  syscall($capget, $header, $sets) == 0 or fail $!;
  $sets = pack "L6", map $_ & 0x4fb, unpack "L3", $sets;
  syscall($capget + 1, $header, $sets) == 0 or fail $!;
}
delete $ENV{PERL_BADLANG};
exec { $ARGV[0] } @ARGV or fail "$ARGV[0]: $!";
`;

const O_PATH = 0o10000000;

/**
 * The words that start a command under these rules: "abstract", or a right ("read", "write", "connect") and a path, with
 * "no-" before the right to close that path. Taint mode (-t) makes Perl ignore PERL5OPT and PERL5LIB.
 */
export function landlockWords({ env, writable }: Machine, rules: readonly string[]): string[] {
  const calls = process.platform === "linux" ? CALLS[process.arch] : undefined;
  if (calls === undefined) throw new Error("this system is not 64-bit Linux");
  const perl = trustedProgram("perl", "perl-base", env, writable);
  const numbers = [...calls, O_PATH | constants.O_NOFOLLOW].map(String);
  return ["/usr/bin/env", "PERL_BADLANG=0", perl, "-t", "-X", "-e", PROGRAM, ...numbers, ...rules, "--"];
}
