import sys
def Somme(n):
    return sum(range(n + 1))
text = ''
while (c := sys.stdin.read(1)) != '\n':
    text += c
print(Somme(int(text)))
