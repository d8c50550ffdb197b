// SPDX-License-Identifier: GPL-2.0 OR MIT
// x86 has no device tree. This adds the two files by which programs know a Raspberry Pi.
#include <linux/module.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>

static int model(struct seq_file *file, void *unused)
{
	static const char name[] = "Raspberry Pi 4 Model B Rev 1.4";

	return seq_write(file, name, sizeof(name));
}

static int revision(struct seq_file *file, void *unused)
{
	return seq_write(file, "\x00\xc0\x31\x14", 4);
}

static int __init board_init(void)
{
	struct proc_dir_entry *tree = proc_mkdir("device-tree", NULL);

	proc_create_single("model", 0444, tree, model);
	proc_create_single("linux,revision", 0444, proc_mkdir("system", tree), revision);
	return 0;
}
module_init(board_init);
MODULE_LICENSE("Dual MIT/GPL");
