// Patterns of commands that are really run. Every path is relative, and stays inside the test's folder of decoys.

/** These say in their words which files they change. */
const LISTED = `
cp «|-f|-p|-v|-u» «a.txt|dir/a.txt|link» «b.txt|new.txt|dir|../side|../side/old.txt»
cp «-r|-R|-a|-rT|--recursive» «dir|dir/.|dir/» «copy|../side|empty»
cp «-t ../side|-t../side|--target-directory=../side|--target-dir ../side|-vt dir/deep» «a.txt|a.txt b.txt»
cp «--parents|-l|-s|--sparse never|--no-preserve mode» «dir/deep/c.txt|b.txt» «../side|empty»
cp a.txt ../side/new.txt «--sparse never|--no-preserve mode|-v»
mv «|-f|-v|-n» «a.txt|dir|link» «b.txt|new|../side|empty»
mv «-t ../side|--target-directory ../side|-t empty» «a.txt|a.txt b.txt|dir»
ln «|-s|-sf|-f|-sfn|-sr» «a.txt|../side/old.txt» «new|b.txt|empty|link|»
install «|-m 600|-m600|-D|-p|-C|--mode=700» a.txt «b.txt|new|../side|empty»
install «-D a.txt x/y/z|-Dt x/y a.txt|-t ../side a.txt b.txt»
rm «|-f|-r|-rf|-v|--interactive=never» «a.txt|link|dir/a.txt|../side/old.txt|*.txt|-- b.txt»
rm «-r|-R|--recursive» «dir|../side|dir/*»
unlink «a.txt|link»
touch «|-a|-m|-d yesterday|-r a.txt|-t 202001010000|--time mtime» «new|../side/new|dir/new x»
mkdir «-p|-p -m 700|--parents» «x/y|../side/x» && touch made
truncate «-s 0|-s0|--size=1|-r b.txt|-c -s 2|-o -s 1|-s 1 -o» «a.txt|link|../side/a.txt»
shred «-n 1|-n1 -u|--remove -n 1|-z -n 0|-s 2 -n 1|--remove=unlink -n 1» «a.txt|../side/a.txt»
chmod «600|u+x|-w|-R 700|-v a+x|--reference=dir» «a.txt|dir/a.txt|link|../side/a.txt»
echo x | tee «|-a|-i|--append|-p» «a.txt|new|link|new ../side/new»
dd if=a.txt of=«new|b.txt|../side/new» «|bs=1 count=2|conv=notrunc»
sed «-i|-i.bak|--in-place|--in-place=.bak|-ni|-E -i|-s -i|--follow-symlinks -i» «s/e/E/|-e s/e/E/|--expression=1d» «a.txt|link|a.txt dir/a.txt|../side/a.txt»
sed «|-n» «'w new'|'s/o/0/w ../side/new'|-e 1d -e 'W new'» a.txt
gawk «'{print > "new"}'|-i inplace '{print 1}'|-v x=1 '{print >> "../side/new"}'|-F : -i inplace 0» a.txt
sort «-o new|-onew|--output=b.txt|--output ../side/new|-ro b.txt|-k 1 -o new|--out new» b.txt
shuf «-o new|--output=../side/new|-n 1 -o new» a.txt
uniq «|-c|-f 1|--skip-chars 1|-w 2» a.txt «new|../side/new»
iconv -f utf8 -t utf16 «-o new|--output=../side/new» a.txt
gzip «|-k|-9|-f|-S .z|--suffix=.z|-n» «a.txt|dir/a.txt|../side/a.txt»
«gunzip|gzip -d|gzip -dk|gunzip -f» «c.gz|pack.tgz|c»
«xz|xz -k|xz -T 1|xz -0|bzip2|bzip2 -k» «a.txt|../side/a.txt»
«unxz|xz -d|xz -dk» d.xz
tar «cf|-cf|czf|-c -f|--create --file|-cvf|-c --exclude x -f» «new.tar|../side/new.tar» «dir|a.txt|-C dir deep»
tar «rf|-uf|--append -f» pack.tar «a.txt|--remove-files b.txt»
tar «--delete -f pack.tar dir/a.txt|-cf new.tar -g new.snar dir|-cvf new.tar --index-file=../side/new dir»
zip «-q|-qr|-qm|-q -n .png|-qj|-q -9» «new.zip|new|../side/new.zip|pack.zip» «a.txt|dir/a.txt»
rsync «-a|-r|-av|-a --delete|-a --info progress2|-a --remove-source-files» «dir|dir/|a.txt» «copy|../side|../side/» «|--max-delete 5|--exclude x»
git «mv a.txt new|mv a.txt empty|rm -q a.txt|rm -qrf dir|mv -f a.txt b.txt»
git «restore dir/a.txt|checkout -- dir/a.txt|checkout other -- b.txt|restore -s other b.txt|restore --source=other b.txt»
git «diff --output=new|log --output ../side/new|archive -o ../side/new.tar HEAD|bundle create new HEAD|config -f new a.b c|rev-list --output=new HEAD»
npm pkg «set a=b|delete version|set scripts.x=y --json=false»
`;

/** What these change depends on code, an archive, a repository or what is there already. */
const UNLISTED = `
perl «-pi -e|-i -pe|-i.bak -pe|-pi.orig -e|-0pi -e|-lpi -e» s/e/E/ «a.txt|../side/a.txt»
gzip «-r|-rk|--recursive» «dir|../side»
zstd -q a.txt -o «new|../side/new»
patch «|-b|-s|-N|-b -z .old|-o new|--output=../side/new|-R -f» «a.txt fix.diff|-p1 -i fix.diff|-p1 < fix.diff|../side/a.txt fix.diff»
patch «-d ../side|--directory=../side» -p1 < fix.diff
find «dir|../side» «-name '*.txt' -delete|-type f -exec rm {} +|-fprint new|-name a.txt -exec sed -i 1d {} +»
git apply «|-p1|--index|-v» fix.diff
sqlite3 «new.db|../side/new.db|file:new.db» 'create table t(a)' «|'.once new' 'select 1'|'.backup main ../side/copy'|".out ../side/new" .tables»
«cp|mv|ln -s|install» «-b|--backup|-b -S .old|--suffix=.old|--backup=numbered» a.txt «b.txt|../side|../side/old.txt»
«zstd -q|zstd -q --rm|zstd -qT1|xz -F lzma» «a.txt|../side/a.txt»
rsync «-ab|-aR|-a --backup-dir=../old» «dir/a.txt|dir/» ../side/
tar «xf|-xf|--extract --file|-xvf» «pack.tar|pack.tgz» «-C empty|--directory=../side|--one-top-level=../side/x|--strip-components 1|--dir ../side»
unzip «-qo|-oj» pack.zip «|-d empty|-d ../side»
split «-l 1|-b 4|-n 2|--lines 1 -d|-l 1 --additional-suffix .x» a.txt «|part|../side/part|dir/»
csplit «|-s|-f part|--prefix=../side/part» a.txt 2
git «switch -q other|checkout -q other|merge -q other|stash -q|stash -qu|reset -q --hard|clean -qf|cherry-pick other|rebase -q --autostash other»
git «format-patch -q -1|format-patch -q -1 -o ../side|worktree add -q ../side/tree other|clone -q . ../side/clone|checkout-index -a --prefix=../side/»
npm «version patch --no-git-tag-version|pack --silent|pack --silent --pack-destination ../side»
`;

export const USES = [...usesOf(LISTED, false), ...usesOf(UNLISTED, true)];

function usesOf(patterns: string, mayBeUnlisted: boolean) {
  return patterns
    .trim()
    .split("\n")
    .map((pattern) => ({ pattern, mayBeUnlisted }));
}
