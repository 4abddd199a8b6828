def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            b=""
            while b not in ("0","1"):
                b=input("bit : ")
            G[i][j]=int(b)

def Voisins(G,l,c,i,j):
    L=[(i-1,j-1),(i-1,j),(i-1,j+1),(i,j-1),(i,j+1),(i+1,j-1),(i+1,j),(i+1,j+1)]
    n=0
    for p in L:
        if p[0] in range(l) and p[1] in range(c):
            n=n+G[p[0]][p[1]]
    return n

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            if n not in (2,3):
                N[i][j]=0
            elif n==2:
                N[i][j]=G[i][j]
            else:
                N[i][j]=1

def Afficher(G,l,c):
    for i in range(l):
        print("".join(map(str,G[i][:c])).replace("0",".").replace("1","#"))

l=c=g=99
while l>10 or l<3:
    l=int(input("l : "))
while c>10 or c<3:
    c=int(input("c : "))
G=[]
N=[]
for i in range(l):
    G.append([0]*c)
    N.append([0]*c)
Remplir(G,l,c)
while g>10 or g<1:
    g=int(input("g : "))
for i in range(g):
    Generation(G,l,c,N)
    G=N.copy()
Afficher(G,l,c)
print("Vivantes :",sum(G[i].count(1) for i in range(l)))
