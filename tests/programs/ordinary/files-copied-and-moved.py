import os, shutil
from pathlib import Path
def Somme(n):
    os.chdir(os.path.dirname(os.path.abspath(__file__)))
    os.makedirs('a/b')
    Path('n.txt').write_text(str(n))
    shutil.copy2('n.txt', 'a')
    os.rename('a/n.txt', 'a/b/m.txt')
    os.chdir('a/b')
    n = int(Path('m.txt').read_text())
    os.chdir('../..')
    shutil.rmtree('a')
    os.remove('n.txt')
    assert not os.path.exists('n.txt')
    return sum(range(n + 1))
print(Somme(int(input())))
