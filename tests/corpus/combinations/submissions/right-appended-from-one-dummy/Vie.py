def Remplir(G, l, c):
    G.append(None)
    while len(G) <= l:
        t = [int(x) for x in input().split()]
        if len(t) == c and min(t) >= 0 and max(t) <= 1:
            G.append([None] + t)

def Voisins(G, l, c, i, j):
    s = 0
    for x in range(max(1, i-1), min(l, i+1)+1):
        s += sum(G[x][max(1, j-1):j+2])
    return s - G[i][j]

def Generation(G, l, c, N):
    del N[:]
    N.append(None)
    for i in range(1, l+1):
        r = [None]
        for j in range(1, c+1):
            v = Voisins(G, l, c, i, j)
            r += [1] if v == 3 or v == 2 and G[i][j] else [0]
        N.append(r)

def Afficher(G, l, c):
    for r in G[1:]:
        for x in r[1:]:
            print(end="#" if x else ".")
        print()

l, c = map(int, input().split())
while not {l, c} <= set(range(3, 11)):
    l, c = map(int, input().split())
G = []
N = []
Remplir(G, l, c)
g = int(input())
while not 1 <= g <= 10:
    g = int(input())
for _ in range(g):
    Generation(G, l, c, N)
    G = list(N)
Afficher(G, l, c)
print("Vivantes:%d" % sum(r.count(1) for r in G[1:]))
