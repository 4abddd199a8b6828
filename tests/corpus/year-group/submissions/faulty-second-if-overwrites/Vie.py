def binaire(ch):
    for x in ch:
        if x!="0" and x!="1":
            return False
    return True

def remplir(G,l,c):
    for i in range(l):
        ch=input("ligne: ")
        while len(ch)!=c or binaire(ch)==False:
            ch=input("ligne: ")
        for j in range(c):
            G[i][j]=int(ch[j])

def voisins(G,l,c,i,j):
    return sum([G[x][y] for x in range(l) for y in range(c) if abs(x-i)<2 and abs(y-j)<2])-G[i][j]

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            k=voisins(G,l,c,i,j)
            if G[i][j]==1 and k in [2,3]:
                N[i][j]=1
            if G[i][j]==0 and k==3:
                N[i][j]=1
            else:
                N[i][j]=0

def afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            ch+=".#"[G[i][j]]
        print(ch)

def nombre(m,a,b):
    x=int(input(m))
    return x if a<=x<=b else nombre(m,a,b)

l=nombre("l: ",3,10)
c=nombre("c: ",3,10)
G=[[0]*10 for i in range(10)]
N=[[0]*10 for i in range(10)]
remplir(G,l,c)
g=nombre("g: ",1,10)
for i in range(g):
    generation(G,l,c,N)
    G,N=N,G
afficher(G,l,c)
print("vivantes:",sum([sum(x) for x in G]))
