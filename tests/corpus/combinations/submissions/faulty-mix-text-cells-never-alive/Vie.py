def Remplir(G,l,c):
    for i in range(l):
        s=input("ligne = ")
        while len(s)!=c or len(s.strip("10"))>0:
            s=input("ligne = ")
        G.append(list(s))
def Voisins(G,l,c,i,j):
    n=0
    for a in range(max(i-1,0),min(i+2,l)):
        for b in range(max(j-1,0),min(j+2,c)):
            if (a!=i or b!=j) and G[a][b]==1:
                n=n+1
    return n
def Generation(G,l,c,N):
    for i in range(l):
        N.append(["0"]*c)
        for j in range(c):
            n=Voisins(G,l,c,i,j)
            if n==3 or (n==2 and G[i][j]=="1"):
                N[i][j]="1"
def Afficher(G,l,c):
    for i in range(l):
        print("".join(G[i]).replace("1","#").replace("0","."))
l=0
c=0
while l<3 or l>10:
    l=int(input("l = "))
while c<3 or c>10:
    c=int(input("c = "))
G=[]
Remplir(G,l,c)
g=int(input("g = "))
if g<1 or g>10:
    g=int(input("g = "))
for k in range(g):
    N=[]
    Generation(G,l,c,N)
    G=N
Afficher(G,l,c)
v=0
for r in G:
    v=v+r.count("1")
print("Vivantes :",v)
