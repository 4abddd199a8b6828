def declarer():
    from numpy import array
    global G,N
    G=array([[int]*c]*l,dtype=object)
    N=array([[int]*c]*l,dtype=object)

def controle(ch,a,b):
    print(ch,end=" ")
    x=int(input())
    while not(x in range(a,b+1)):
        print(x,"n'est pas valide,",ch,end=" ")
        x=int(input())
    return(x)

def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=controle("cellule ?",0,1)

def Voisins(G,l,c,i,j):
    x1=i-1 if i>0 else 0
    x2=i+1 if i<l-1 else i
    y1=j-1 if j>0 else 0
    y2=j+1 if j<c-1 else j
    s=0
    for x in range(x1,x2+1):
        for y in range(y1,y2+1):
            s+=G[x,y]
    return(s-G[i,j])

def Generation(G,l,c,N):
    # etape 1 : compter
    for i in range(l):
        for j in range(c):
            N[i,j]=Voisins(G,l,c,i,j)
    # etape 2 : les regles
    for i in range(l):
        for j in range(c):
            if N[i,j]==3 or (N[i,j]==2 and G[i,j]==1):
                N[i,j]=1
            else:
                N[i,j]=0
            G[i,j]=N[i,j]

def Afficher(G,l,c):
    for i in range(l):
        t=["."]*c
        for j in range(c):
            if G[i,j]==1:
                t[j]="#"
        print("".join(t))

l=controle("lignes ?",3,10)
c=controle("colonnes ?",3,10)
declarer()
Remplir(G,l,c)
g=controle("generations ?",1,10)
for k in range(g):
    Generation(G,l,c,N)
print()
Afficher(G,l,c)
print("Vivantes : ",end="")
print(G.sum())
