def Remplir(G,l,c):
    for i in range(l):
        ligne=[]
        for j in range(c):
            v=int(input(f"({i},{j}) = "))
            while abs(2*v-1)!=1:
                v=int(input(f"({i},{j}) = "))
            ligne.append(v)
        G[i]=ligne

def Voisins(G,l,c,i,j):
    lignes=[x for x in [i-1,i,i+1] if 0<=x<l]
    colonnes=[y for y in [j-1,j,j+1] if 0<=y<c]
    s=0
    for x in lignes:
        for y in colonnes:
            s=s+G[x][y]
    return s-1 if G[i][j]==1 else s

def Generation(G,l,c,N):
    for i in range(l):
        v=[Voisins(G,l,c,i,j) for j in range(c)]
        N[i]=[1 if v[j]==3 or (v[j]==2 and G[i][j]==1) else 0 for j in range(c)]

def Afficher(G,l,c):
    for i in range(l):
        print("".join(map(str,G[i])).replace("0",".").replace("1","#"))

t=[0,0]
while len(t)!=2 or min(t)<3 or max(t)>10:
    t=[int(x) for x in input("l et c = ").split()]
l,c=t
H=[[[0]*c]*l]
Remplir(H[0],l,c)
g=int(input("g = "))
while g<=0 or g>=11:
    g=int(input("g = "))
for k in range(g):
    H.append([[0]*c]*l)
    Generation(H[k],l,c,H[k+1])
Afficher(H[g],l,c)
print("Vivantes :",sum([sum(r) for r in H[g]]))
