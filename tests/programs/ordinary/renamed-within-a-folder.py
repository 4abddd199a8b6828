import os
def Somme(n):
    open('a.txt', 'w').close()
    if os.name == 'posix':  # renameat, which is every rename on ARM64
        here = os.open('.', os.O_RDONLY)
        os.rename('a.txt', 'b.txt', src_dir_fd=here, dst_dir_fd=here)
        os.close(here)
        os.remove('b.txt')
    return sum(range(n + 1))
print(Somme(int(input())))
