import sys
lire = lambda: list(map(int, sys.stdin.readline().split()))
ecrire = sys.stdout.write

def Remplir(G, l, c):
    i = 0
    while i < l:
        t = lire()
        if len(t) == c and set(t) <= {0, 1}: G[i][:c] = t; i += 1

def Voisins(G, l, c, i, j):
    return sum(sum(r[j and j-1:j+2]) for r in G[i and i-1:i+2]) - G[i][j]

def Generation(G, l, c, N):
    N[:] = [[int(Voisins(G, l, c, i, j) | G[i][j] == 3) for j in range(c)] for i in range(l)]

def Afficher(G, l, c):
    for r in G: ecrire(''.join('.#'[x] for x in r) + '\n')

def main():
    l, c = lire()
    while min(l, c) < 3 or max(l, c) > 10: l, c = lire()
    G = [[0]*c for _ in range(l)]; N = []
    Remplir(G, l, c)
    g, = lire()
    while g < 1 or g > 10: g, = lire()
    for _ in range(g): Generation(G, l, c, N); G[:] = N
    Afficher(G, l, c)
    ecrire('Vivantes : %d\n' % sum(sum(G, [])))
    return 0

sys.exit(main())
