import sys
def Somme(n):
    return sum(range(n + 1))
sys.stderr.buffer.write(b'x')
sys.stdout.buffer.write(b'%d\n' % Somme(int(sys.stdin.buffer.readline())))
